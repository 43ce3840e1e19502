export function localeIsUnicode(env: NodeJS.ProcessEnv): boolean {
  if (env.TERM === 'dumb' || /^vt\d/.test(env.TERM ?? '')) return false;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Windows has no locale variables, and its consoles draw Unicode.
  return locale ? /utf-?8/i.test(locale) : process.platform === 'win32';
}
