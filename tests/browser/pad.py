"""The entry screen: figures to put in it, and what shows that it does not fit."""

LONG = ["Mehmet Ali Yılmaz", "Mehmet Ali Yıldırım", "Ayşegül Karaosmanoğlu", "Abdurrahman"]
OPENED = {"dirty": 1, "table": 20}
TOO_SMALL = """() => [...document.querySelectorAll('#pad :is(a, button, input)')]
    .filter(target => target.offsetParent && Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map(target => target.outerHTML)"""
SCROLLS = """() => [document.documentElement, pad.parentNode, ...pad.children]
    .some(box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1)"""
CUT_OFF = """() => [...document.querySelectorAll('#pad :is(button, label > span, [data-outcome])')]
    .filter(box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 3)
    .map(box => box.textContent)"""
ACTIVE_FIELD_SHOWS = """() => {
    const field = document.querySelector("[data-active] input");
    const box = field.getBoundingClientRect();
    const shows = y => document.elementFromPoint(box.x + 14, y) === field;
    return shows(box.top + 4) && shows(box.bottom - 4);
}"""
