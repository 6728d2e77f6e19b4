/** Truncated to one decimal in whole numbers, so that 99.96 never reads as 100 and no rounding error moves a digit. */
export function percent(part: number, whole: number): number {
  const thousandths = part * 1000;
  return whole === 0 ? 0 : (thousandths - (thousandths % whole)) / whole / 10;
}
