;; Evaluates one of Masterball's neural networks, in WebAssembly with 128-bit vectors (SIMD). `simd.ts` fills the memory
;; and calls `evaluate`. After changing this file, run `npx tsx scripts/compile-kernel.ts`.
;;
;; Each of the three layers multiplies its inputs by a matrix of weights, which is stored row after row. A layer works
;; on one block of columns at a time. A block is four vectors (64 bytes), so its sums stay in the processor's registers
;; while the inner loop goes down the rows. If a row ends inside a block, the rest of the block is still computed. Those
;; results go to the padding that follows every array, and nothing uses them.
(module
  (import "workspace" "memory" (memory 0))

  ;; These are the sizes of the network. None may be 0, and $firstUnits must be even.
  (import "workspace" "activeFeatures" (global $activeFeatures i32))
  (import "workspace" "firstUnits" (global $firstUnits i32))
  (import "workspace" "secondUnits" (global $secondUnits i32))
  (import "workspace" "outputUnits" (global $outputUnits i32))

  ;; These are the addresses of the arrays. The comments give the type of their elements.
  (import "workspace" "features" (global $features i32))           ;; i32
  (import "workspace" "firstWeights" (global $firstWeights i32))   ;; i16
  (import "workspace" "firstValues" (global $firstValues i32))     ;; i16
  (import "workspace" "secondWeights" (global $secondWeights i32)) ;; i16
  (import "workspace" "secondBiases" (global $secondBiases i32))   ;; i32
  (import "workspace" "secondValues" (global $secondValues i32))   ;; f32
  (import "workspace" "outputWeights" (global $outputWeights i32)) ;; f32
  (import "workspace" "outputBiases" (global $outputBiases i32))   ;; f32
  (import "workspace" "outputs" (global $outputs i32))             ;; f32

  ;; All three layers are in one function, because calls between them measurably slow down the smallest network.
  (func (export "evaluate")
    (local $rowBytes i32) ;; The length of a row of this layer's weights.
    (local $column i32)   ;; The offset of the current block within a row.
    (local $top i32)      ;; The address of the current block in the first row.
    (local $input i32)    ;; The address of the current input.
    (local $end i32)      ;; The address after the last input.
    (local $at i32)       ;; The address of the block that is being read or written.
    (local $value v128)   ;; The current input, or pair of inputs, repeated four times.
    (local $zero v128)    ;; Locals start as 0, and this one is never set.
    (local $sum0 v128) (local $sum1 v128) (local $sum2 v128) (local $sum3 v128)

    ;; First layer: firstValues = max(0, the sum of the rows of firstWeights whose numbers are listed in features)
    ;;
    ;; The network's inputs are 0 or 1, and features lists those that are 1. So this layer only has to add.
    (local.set $column (i32.const 0))
    (local.set $rowBytes (i32.mul (global.get $firstUnits) (i32.const 2)))
    (local.set $end (i32.add (global.get $features) (i32.mul (global.get $activeFeatures) (i32.const 4))))
    (loop $eachBlock
      (local.set $sum0 (local.get $zero))
      (local.set $sum1 (local.get $zero))
      (local.set $sum2 (local.get $zero))
      (local.set $sum3 (local.get $zero))
      (local.set $input (global.get $features))
      (local.set $top (i32.add (global.get $firstWeights) (local.get $column)))
      (loop $eachRow
        (local.set $at (i32.add (local.get $top) (i32.mul (i32.load (local.get $input)) (local.get $rowBytes))))
        (local.set $sum0 (i16x8.add (local.get $sum0) (v128.load offset=0 (local.get $at))))
        (local.set $sum1 (i16x8.add (local.get $sum1) (v128.load offset=16 (local.get $at))))
        (local.set $sum2 (i16x8.add (local.get $sum2) (v128.load offset=32 (local.get $at))))
        (local.set $sum3 (i16x8.add (local.get $sum3) (v128.load offset=48 (local.get $at))))
        (local.set $input (i32.add (local.get $input) (i32.const 4)))
        (br_if $eachRow (i32.lt_u (local.get $input) (local.get $end))))
      (local.set $at (i32.add (global.get $firstValues) (local.get $column)))
      (v128.store offset=0 (local.get $at) (i16x8.max_s (local.get $sum0) (local.get $zero)))
      (v128.store offset=16 (local.get $at) (i16x8.max_s (local.get $sum1) (local.get $zero)))
      (v128.store offset=32 (local.get $at) (i16x8.max_s (local.get $sum2) (local.get $zero)))
      (v128.store offset=48 (local.get $at) (i16x8.max_s (local.get $sum3) (local.get $zero)))
      (local.set $column (i32.add (local.get $column) (i32.const 64)))
      (br_if $eachBlock (i32.lt_u (local.get $column) (local.get $rowBytes))))

    ;; Second layer: secondValues = max(0, secondBiases + firstValues * secondWeights), summed as integers
    ;;
    ;; The instruction `dot` multiplies two inputs by their two weights and adds the products. So a row of secondWeights
    ;; serves a pair of inputs, and holds their two weights side by side for each unit.
    (local.set $column (i32.const 0))
    (local.set $rowBytes (i32.mul (global.get $secondUnits) (i32.const 4)))
    (local.set $end (i32.add (global.get $firstValues) (i32.mul (global.get $firstUnits) (i32.const 2))))
    (loop $eachBlock
      (local.set $at (i32.add (global.get $secondBiases) (local.get $column)))
      (local.set $sum0 (v128.load offset=0 (local.get $at)))
      (local.set $sum1 (v128.load offset=16 (local.get $at)))
      (local.set $sum2 (v128.load offset=32 (local.get $at)))
      (local.set $sum3 (v128.load offset=48 (local.get $at)))
      (local.set $input (global.get $firstValues))
      (local.set $at (i32.add (global.get $secondWeights) (local.get $column)))
      (loop $eachRow
        (local.set $value (v128.load32_splat (local.get $input)))
        (local.set $sum0
          (i32x4.add (local.get $sum0) (i32x4.dot_i16x8_s (local.get $value) (v128.load offset=0 (local.get $at)))))
        (local.set $sum1
          (i32x4.add (local.get $sum1) (i32x4.dot_i16x8_s (local.get $value) (v128.load offset=16 (local.get $at)))))
        (local.set $sum2
          (i32x4.add (local.get $sum2) (i32x4.dot_i16x8_s (local.get $value) (v128.load offset=32 (local.get $at)))))
        (local.set $sum3
          (i32x4.add (local.get $sum3) (i32x4.dot_i16x8_s (local.get $value) (v128.load offset=48 (local.get $at)))))
        (local.set $at (i32.add (local.get $at) (local.get $rowBytes)))
        (local.set $input (i32.add (local.get $input) (i32.const 4)))
        (br_if $eachRow (i32.lt_u (local.get $input) (local.get $end))))
      (local.set $at (i32.add (global.get $secondValues) (local.get $column)))
      (v128.store offset=0 (local.get $at) (f32x4.convert_i32x4_s (i32x4.max_s (local.get $sum0) (local.get $zero))))
      (v128.store offset=16 (local.get $at) (f32x4.convert_i32x4_s (i32x4.max_s (local.get $sum1) (local.get $zero))))
      (v128.store offset=32 (local.get $at) (f32x4.convert_i32x4_s (i32x4.max_s (local.get $sum2) (local.get $zero))))
      (v128.store offset=48 (local.get $at) (f32x4.convert_i32x4_s (i32x4.max_s (local.get $sum3) (local.get $zero))))
      (local.set $column (i32.add (local.get $column) (i32.const 64)))
      (br_if $eachBlock (i32.lt_u (local.get $column) (local.get $rowBytes))))

    ;; Output layer: outputs = secondValues * outputWeights + outputBiases
    ;;
    ;; Floats are rounded after each addition, so the order matters: the rows from first to last, and then the biases.
    ;; Another order would change the last bits of the outputs, and with them the solutions that a search finds.
    (local.set $column (i32.const 0))
    (local.set $rowBytes (i32.mul (global.get $outputUnits) (i32.const 4)))
    (local.set $end (i32.add (global.get $secondValues) (i32.mul (global.get $secondUnits) (i32.const 4))))
    (loop $eachBlock
      (local.set $sum0 (local.get $zero))
      (local.set $sum1 (local.get $zero))
      (local.set $sum2 (local.get $zero))
      (local.set $sum3 (local.get $zero))
      (local.set $input (global.get $secondValues))
      (local.set $at (i32.add (global.get $outputWeights) (local.get $column)))
      (loop $eachRow
        (local.set $value (v128.load32_splat (local.get $input)))
        (local.set $sum0
          (f32x4.add (local.get $sum0) (f32x4.mul (local.get $value) (v128.load offset=0 (local.get $at)))))
        (local.set $sum1
          (f32x4.add (local.get $sum1) (f32x4.mul (local.get $value) (v128.load offset=16 (local.get $at)))))
        (local.set $sum2
          (f32x4.add (local.get $sum2) (f32x4.mul (local.get $value) (v128.load offset=32 (local.get $at)))))
        (local.set $sum3
          (f32x4.add (local.get $sum3) (f32x4.mul (local.get $value) (v128.load offset=48 (local.get $at)))))
        (local.set $at (i32.add (local.get $at) (local.get $rowBytes)))
        (local.set $input (i32.add (local.get $input) (i32.const 4)))
        (br_if $eachRow (i32.lt_u (local.get $input) (local.get $end))))
      (local.set $at (i32.add (global.get $outputBiases) (local.get $column)))
      (local.set $sum0 (f32x4.add (local.get $sum0) (v128.load offset=0 (local.get $at))))
      (local.set $sum1 (f32x4.add (local.get $sum1) (v128.load offset=16 (local.get $at))))
      (local.set $sum2 (f32x4.add (local.get $sum2) (v128.load offset=32 (local.get $at))))
      (local.set $sum3 (f32x4.add (local.get $sum3) (v128.load offset=48 (local.get $at))))
      (local.set $at (i32.add (global.get $outputs) (local.get $column)))
      (v128.store offset=0 (local.get $at) (local.get $sum0))
      (v128.store offset=16 (local.get $at) (local.get $sum1))
      (v128.store offset=32 (local.get $at) (local.get $sum2))
      (v128.store offset=48 (local.get $at) (local.get $sum3))
      (local.set $column (i32.add (local.get $column) (i32.const 64)))
      (br_if $eachBlock (i32.lt_u (local.get $column) (local.get $rowBytes))))))
