export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

export const quantile = (values, share) =>
  Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];

export const print = (label, text) => console.log(`  ${label.padEnd(22)}${text}`);
