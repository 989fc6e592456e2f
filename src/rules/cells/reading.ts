/** A problem is a whole sentence about the value. The caller says where it stands. */
export type Reading<Value> = { readonly value: Value } | { readonly problem: string };
