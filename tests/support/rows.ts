const keyOf = (row) => row.id ?? row.code ?? row.owner ?? "";

/** Every row of every table, by the table's name, in a fixed order. */
export async function allRows({ db, tables }) {
  const read = async ([name, table]) => {
    const rows = await db.select().from(table);
    return [name, rows.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))];
  };
  return Object.fromEntries(await Promise.all(Object.entries(tables).map(read)));
}
