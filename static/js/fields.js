// Between a hand's sides and the fields of the hand form, such as "a-table".

export function fieldsOf(sides, show = String) {
  const ordered = [...sides].sort(
    (a, b) => a.seats.length - b.seats.length || a.seats[0] - b.seats[0],
  );
  const lone = sides.length === 3;
  const three = sides.flatMap((side) => side.seats).length === 3;
  const fields = three ? { solo: lone ? "none" : String(ordered[0].seats[0]) } : {};
  ordered.forEach(({ seats, ...figures }, index) => {
    const part = lone ? `lone${seats[0]}` : "ab"[index];
    // A side with no figure at all would be taken for one left blank.
    for (const [name, value] of Object.entries(
      Object.keys(figures).length ? figures : { table: 0 },
    )) {
      fields[`${part}-${name}`] = value === true ? "y" : show(value);
    }
  });
  return fields;
}
