/** Whether `npm run test:long` is running. List a test that does more work then in the nearest `soaks.long.test.ts`. */
export const IS_LONG = import.meta.env.MODE === 'long';
