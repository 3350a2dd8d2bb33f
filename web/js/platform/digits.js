/**
 * Arabic, Persian and full-width digits as ASCII. Each run of ten starts at a multiple of 16.
 * @param {string} text
 */
export const withPlainDigits = (text) =>
  text.replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16));
