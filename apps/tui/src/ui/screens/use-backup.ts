import type { Popup } from '../components/popup.js';
import { useTerminal } from '../context.js';
import { useNavigation } from '../navigation.js';

/** On a web page, this row of the menu takes the place of Quit. */
export const BACKUP_ROW = { label: 'Backup', status: ['Download your games, or load them'] };

/** Gives a function that offers the download and the way to load one. Undefined in a terminal. */
export function useBackup(popup: Popup): (() => void) | undefined {
  const { page } = useTerminal();
  const { open } = useNavigation();
  if (!page) return undefined;

  function tell(text: string | undefined): void {
    if (text) open({ screen: 'page', title: BACKUP_ROW.label, report: [{ text }] });
  }

  const buttons = [
    { label: 'Download everything', press: () => tell(page.download()) },
    { label: 'Load a download', press: () => page.loadDownload().then(tell) },
  ];
  return () => popup.open({ title: BACKUP_ROW.label, buttons });
}
