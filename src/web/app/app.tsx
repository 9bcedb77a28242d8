// The app's root component. It shows the page for the current address, the notice bar, and the overlay that appears
// while a file is dragged over the window.
import { X } from "lucide-preact";
import { isDropping } from "../files/file-input.ts";
import { IconButton } from "../ui/controls.tsx";
import { oncePerClick } from "../ui/once.ts";
import { useAsync } from "../ui/use-async.ts";
import { notice } from "./notices.ts";
import { isLoadError, LoadErrorPage } from "./release/load-error.tsx";
import { resolveAddress } from "./route-table.tsx";
import { currentRoute, navigationCount, redirect } from "./routes.ts";

function NoticeBar() {
  const shown = notice.value;
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div class="notices" role="alert">
      {shown && (
        <div class={`notice ${shown.tone}`}>
          <p>{shown.text}</p>
          {shown.action && (
            <button type="button" class="button" onClick={oncePerClick(shown.action.run)}>
              {shown.action.label}
            </button>
          )}
          {shown.choice && (
            <select
              aria-label={shown.choice.label}
              value={shown.choice.value}
              onChange={(event) => shown.choice?.choose(event.currentTarget.value)}
            >
              {Object.entries(shown.choice.options).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          )}
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

function CurrentPage() {
  const address = currentRoute.value;
  return useAsync(`${navigationCount.value} ${address}`, async () => {
    const resolved = await resolveAddress(address).catch((error) => {
      if (isLoadError(error)) return { page: <LoadErrorPage /> };
      throw error;
    });
    if (typeof resolved !== "string") return resolved.page;
    if (currentRoute.value === address) redirect(resolved);
    return undefined;
  });
}

export function App() {
  return (
    <>
      <CurrentPage />
      <NoticeBar />
      {isDropping.value && <div class="drop-zone">Drop a level, a saved game or a replay</div>}
    </>
  );
}
