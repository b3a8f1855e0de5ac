// Notes that one page leaves for the next. A browser that refuses storage only loses them.

export function leave(name, note) {
  try {
    sessionStorage.setItem(name, JSON.stringify(note));
  } catch {}
}

export function take(name) {
  try {
    const note = sessionStorage.getItem(name);
    sessionStorage.removeItem(name);
    return JSON.parse(note);
  } catch {}
}
