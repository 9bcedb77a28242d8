import { alarms, type Setting } from "../../core/settings.ts";

export const preferences: readonly Setting[] = [alarms];
