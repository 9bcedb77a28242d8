;; The two matrix operations that training needs, in WebAssembly with 128-bit vectors (SIMD). `matrix.ts` compiles this
;; file when it is loaded. Like the solver's `kernel.wat`, both functions work on a block of four vectors (64 bytes) of
;; columns at a time. Their loops run at least once, so a $count of 0 acts as a $count of 1.
(module
  (import "workspace" "memory" (memory 0))

  ;; The length of a row must be a multiple of 16 bytes.
  (import "workspace" "rowBytes" (global $rowBytes i32))

  ;; These are the addresses of the arrays. The comments give the type of their elements.
  (import "workspace" "weights" (global $weights i32)) ;; f32, row after row
  (import "workspace" "chosen" (global $chosen i32))   ;; i32
  (import "workspace" "factors" (global $factors i32)) ;; f32
  (import "workspace" "vector" (global $vector i32))   ;; f32

  ;; vector = the sum of factors[i] * weights[chosen[i]], for each i below $count
  ;;
  ;; If a row ends inside a block, the results for the rest of the block go to the padding that follows the vector.
  (func (export "combine") (param $count i32)
    (local $column i32) (local $top i32) (local $i i32) (local $at i32) (local $factor v128)
    (local $sum0 v128) (local $sum1 v128) (local $sum2 v128) (local $sum3 v128) (local $zero v128)
    (loop $eachBlock
      (local.set $sum0 (local.get $zero))
      (local.set $sum1 (local.get $zero))
      (local.set $sum2 (local.get $zero))
      (local.set $sum3 (local.get $zero))
      (local.set $top (i32.add (global.get $weights) (local.get $column)))
      (local.set $i (i32.const 0))
      (loop $eachRow
        (local.set $factor (v128.load32_splat (i32.add (global.get $factors) (i32.mul (local.get $i) (i32.const 4)))))
        (local.set $at (i32.load (i32.add (global.get $chosen) (i32.mul (local.get $i) (i32.const 4)))))
        (local.set $at (i32.add (local.get $top) (i32.mul (local.get $at) (global.get $rowBytes))))
        (local.set $sum0
          (f32x4.add (local.get $sum0) (f32x4.mul (local.get $factor) (v128.load offset=0 (local.get $at)))))
        (local.set $sum1
          (f32x4.add (local.get $sum1) (f32x4.mul (local.get $factor) (v128.load offset=16 (local.get $at)))))
        (local.set $sum2
          (f32x4.add (local.get $sum2) (f32x4.mul (local.get $factor) (v128.load offset=32 (local.get $at)))))
        (local.set $sum3
          (f32x4.add (local.get $sum3) (f32x4.mul (local.get $factor) (v128.load offset=48 (local.get $at)))))
        (local.set $i (i32.add (local.get $i) (i32.const 1)))
        (br_if $eachRow (i32.lt_u (local.get $i) (local.get $count))))
      (local.set $at (i32.add (global.get $vector) (local.get $column)))
      (v128.store offset=0 (local.get $at) (local.get $sum0))
      (v128.store offset=16 (local.get $at) (local.get $sum1))
      (v128.store offset=32 (local.get $at) (local.get $sum2))
      (v128.store offset=48 (local.get $at) (local.get $sum3))
      (local.set $column (i32.add (local.get $column) (i32.const 64)))
      (br_if $eachBlock (i32.lt_u (local.get $column) (global.get $rowBytes)))))

  ;; weights[chosen[i]] += factors[i] * vector, for each i below $count
  (func (export "adjust") (param $count i32)
    (local $column i32) (local $left i32) (local $top i32) (local $i i32) (local $at i32) (local $factor v128)
    (local $part0 v128) (local $part1 v128) (local $part2 v128) (local $part3 v128)
    (loop $eachBlock
      (local.set $at (i32.add (global.get $vector) (local.get $column)))
      (local.set $part0 (v128.load offset=0 (local.get $at)))
      (local.set $part1 (v128.load offset=16 (local.get $at)))
      (local.set $part2 (v128.load offset=32 (local.get $at)))
      (local.set $part3 (v128.load offset=48 (local.get $at)))
      (local.set $left (i32.sub (global.get $rowBytes) (local.get $column)))
      (local.set $top (i32.add (global.get $weights) (local.get $column)))
      (local.set $i (i32.const 0))
      (loop $eachRow
        (local.set $factor (v128.load32_splat (i32.add (global.get $factors) (i32.mul (local.get $i) (i32.const 4)))))
        (local.set $at (i32.load (i32.add (global.get $chosen) (i32.mul (local.get $i) (i32.const 4)))))
        (local.set $at (i32.add (local.get $top) (i32.mul (local.get $at) (global.get $rowBytes))))
        ;; A row may end inside the block. The next row starts there, and must not change.
        (block $rowEnds
          (v128.store offset=0 (local.get $at)
            (f32x4.add (v128.load offset=0 (local.get $at)) (f32x4.mul (local.get $factor) (local.get $part0))))
          (br_if $rowEnds (i32.eq (local.get $left) (i32.const 16)))
          (v128.store offset=16 (local.get $at)
            (f32x4.add (v128.load offset=16 (local.get $at)) (f32x4.mul (local.get $factor) (local.get $part1))))
          (br_if $rowEnds (i32.eq (local.get $left) (i32.const 32)))
          (v128.store offset=32 (local.get $at)
            (f32x4.add (v128.load offset=32 (local.get $at)) (f32x4.mul (local.get $factor) (local.get $part2))))
          (br_if $rowEnds (i32.eq (local.get $left) (i32.const 48)))
          (v128.store offset=48 (local.get $at)
            (f32x4.add (v128.load offset=48 (local.get $at)) (f32x4.mul (local.get $factor) (local.get $part3)))))
        (local.set $i (i32.add (local.get $i) (i32.const 1)))
        (br_if $eachRow (i32.lt_u (local.get $i) (local.get $count))))
      (local.set $column (i32.add (local.get $column) (i32.const 64)))
      (br_if $eachBlock (i32.lt_u (local.get $column) (global.get $rowBytes))))))
