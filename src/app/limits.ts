// What the server takes in one request. The page states these too.

/** As much as the readers take. */
export const FILE_MEGABYTES = 400;

/** About three million words. */
export const TEXT_MEGABYTES = 20;
