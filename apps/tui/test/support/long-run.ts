/** Whether `npm run test:long` is running. It runs every test file that names this. */
export const IS_LONG = import.meta.env.MODE === 'long';
