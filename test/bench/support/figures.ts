/** The value below which that share of the values lie. */
export const percentile = (values, part) =>
  values.toSorted((a, b) => a - b)[Math.ceil(part * values.length) - 1];

export const median = (values) => percentile(values, 0.5);
