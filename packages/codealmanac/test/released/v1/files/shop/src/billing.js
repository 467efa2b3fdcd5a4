export const INVOICE_DAY = 15;
