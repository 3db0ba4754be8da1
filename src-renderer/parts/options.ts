/** Each value that can be chosen, with its label, in the order shown. */
export type Options<Value> = readonly (readonly [value: Value, label: string])[];

export function optionsOf<Value extends string>(labels: Readonly<Record<Value, string>>): Options<Value> {
  return Object.entries(labels) as [Value, string][];
}
