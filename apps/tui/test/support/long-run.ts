/** Whether `npm run test:long` is running. A test that does more work then must be listed in `src/soaks.long.test.ts`. */
export const IS_LONG = import.meta.env.MODE === 'long';
