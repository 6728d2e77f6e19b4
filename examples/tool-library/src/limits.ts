export const MAX_NAME_LENGTH = 60;
export const MAX_PHOTOS = 5;
export const MAX_OPEN_LOANS = 5;
export const MAX_LOAN_DAYS = 2 * 7;
