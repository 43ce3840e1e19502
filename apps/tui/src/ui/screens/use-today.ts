import { useEffect, useState } from 'react';
import { millisecondsUntilTomorrow, minutesUntilTomorrow, today } from '../../core/days.js';

// Timers stand still while a computer sleeps, so the date is looked at this often too.
const LOOK_EVERY_MS = 10_000;

/** The UTC date as it was last drawn, and a function that brings it up to date and says whether it had changed. */
export function useToday(): readonly [date: string, hasChanged: () => boolean] {
  const [date, setDate] = useState(today);
  // Today counts the minutes down.
  const [, setMinute] = useState(minutesUntilTomorrow);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function look(): void {
      setDate(today());
      setMinute(minutesUntilTomorrow());
      timer = setTimeout(look, Math.min(LOOK_EVERY_MS, millisecondsUntilTomorrow() + 1));
      // In Node this keeps the timer from holding the process open. A browser's timers have no such method.
      timer.unref?.();
    }
    look();
    return () => clearTimeout(timer);
  }, []);
  function hasChanged(): boolean {
    setDate(today());
    return today() !== date;
  }
  return [date, hasChanged];
}
