"""Writing a document as HTML for the page, whose style sheets give the classes their look."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import zip_longest

from markupsafe import Markup, escape

from adapters.documents import blocks
from adapters.documents.blocks import Block, Cell, Document, Histogram, Measure, Point, Table
from adapters.documents.text import Health, StyledText, Text

_MOST_LABELS = 10


def _element(tag: str, *children: object, **attributes: object) -> Markup:
    """Whatever is not already markup is escaped. An attribute that is false is left out."""
    named = ((name.rstrip("_").replace("_", "-"), value) for name, value in attributes.items() if value)
    opening = Markup().join(Markup(' {}="{}"').format(name, value) for name, value in named)
    return Markup("<{0}{1}>{2}</{0}>").format(tag, opening, Markup().join(map(escape, children)))


@dataclass(frozen=True)
class HtmlWriter:
    """A panel has its own title and controls, so `in_panel` leaves out the document's title and its hints.

    `reword` is given each command as it is typed, and returns what to show in its place.
    """

    in_panel: bool = False
    reword: Callable[[str], object] = str

    def write(self, document: Document) -> Markup:
        return _element("div", *self._blocks(document), class_="document")

    def _blocks(self, document: Document) -> list[Markup]:
        return [written for block in document if block and (written := self._block(block))]

    def _block(self, block: Block) -> Markup:
        match block:
            case blocks.Gap():
                return Markup()
            case blocks.Heading(level, title, note):
                if self.in_panel and level <= 2:
                    return Markup()
                return _element(f"h{level}", title, note and _element("small", " ", note))
            case blocks.Section(title, body, indent):
                beneath = _element("div", *self._blocks(body), class_=indent and "beneath")
                return _element("section", *self._blocks([title]), beneath)
            case Table():
                return self._table(block) if block.rows or block.headings else Markup()
            case Histogram():
                return histogram(block)
            case blocks.Verbatim(lines):
                return _element("pre", lines)
            case list():
                return _element("ul", *map(_point, block), class_="told")
        line = self._text(block)
        return line and _element("p", line)

    def _text(self, words: Text) -> Markup:
        match words:
            case Health():
                return gauge(words)
            case StyledText("hint") if self.in_panel:
                return Markup()
            case StyledText("command"):
                return escape(self.reword(str(words)))
            case StyledText(style, parts):
                inner = Markup().join(map(self._text, parts))
                return _element("span", inner, class_=style) if style and inner else inner
        return escape(words)

    def _table(self, table: Table) -> Markup:
        """Under an empty first heading, each row begins with a heading of its own."""
        columns = list(zip_longest(table.headings, *table.rows, fillvalue=""))
        kinds = [_kind_of_column(cells) for _, *cells in columns]
        headings = [
            _element("th", heading, scope="col", class_=kind) if heading else _element("td")
            for heading, kind in zip(table.headings, kinds, strict=False)
        ]
        names_rows = bool(table.headings) and not table.headings[0]
        rows = [
            _element("tr", *(self._cell(cell, kinds[at], names_rows and not at) for at, cell in enumerate(row)))
            for row in table.rows
        ]
        head = _element("thead", _element("tr", *headings)) if headings else ""
        whole = _element("table", head, _element("tbody", *rows), class_="headed" if headings else "grid")
        return _element("div", whole, class_="scrolls", tabindex=headings and "0")

    def _cell(self, cell: Cell, kind: str, is_heading: bool) -> Markup:
        content = self._content(cell)
        return _element("th", content, scope="row") if is_heading else _element("td", content, class_=kind)

    def _content(self, cell: Cell) -> Markup:
        match cell:
            case Measure(measured, share, is_harm):
                bar = _element("rect", width=f"{share:.1%}", height="100%", rx=2)
                picture = _element("svg", bar, aria_hidden="true", class_=is_harm and "harm")
                return _element("span", _element("b", self._content(measured)), picture)
            case blocks.NumberCell(words):
                return self._text(words)
            case blocks.Phrases(phrases):
                return Markup(", ").join(map(self._text, phrases))
            case Histogram():
                return _element("svg", *_bars(cell), class_="sparkline", role="img", aria_label=_described(cell))
            case StyledText() | Health():
                return self._text(cell)
        return escape("–" if cell is None else cell)


def _kind_of_column(cells: Iterable[Cell]) -> str:
    types = set(map(type, cells))
    if Measure in types:
        return "measure"
    return "numeric" if types & {blocks.NumberCell, int, float} else "words"


def _point(point: Point) -> Markup:
    return _element(
        "li",
        point.lead and _element("span", point.lead, class_="number" if point.lead.startswith("#") else "name"),
        f" {point.text} ",
        _element("span", " · ".join(point.details), class_="quiet") if point.details else "",
        _element("q", point.quote) if point.quote else "",
    )


def gauge(health: Health) -> Markup:
    hits = health.hits
    bar = [
        _element("rect", class_="full", width="100%", height="100%"),
        _element("rect", class_="left", width=f"{health.share:.1%}", height="100%"),
    ]
    figure = [health.word] if hits.current is None else [_element("b", hits.current), f"/{hits.max}"]
    if hits.temp:
        figure += [" ", _element("span", f"+{hits.temp} temp", class_="temp")]
    picture, classes = _element("svg", *bar, aria_hidden="true"), f"gauge {health.word.replace(' ', '-')}"
    return _element("span", picture, _element("span", *figure, class_="figure"), class_=classes)


def histogram(chart: Histogram) -> Markup:
    plot, count = _bars(chart), len(chart.bars)
    if chart.expected:
        level = f"{1 - chart.expected / max(bar.weight for bar in chart.bars):.1%}"
        plot.append(_element("line", x2="100%", y1=level, y2=level))
    labels = [
        _element("text", chart.bars[place].label, x=f"{(place + 0.5) / count:.2%}", y="97%")
        for place in range(0, count, count // (_MOST_LABELS + 1) + 1)
    ]
    picture = _element("svg", *plot, height="78%")
    return _element("svg", picture, *labels, class_="histogram", role="img", aria_label=_described(chart))


def _bars(chart: Histogram) -> list[Markup]:
    tallest, width = max(bar.weight for bar in chart.bars), 1 / len(chart.bars)
    return [
        _element(
            "rect",
            _element("title", f"{bar.label}: {bar.figure}"),
            x=f"{(place + 0.08) * width:.2%}",
            y=f"{1 - bar.weight / tallest:.1%}",
            width=f"{0.84 * width:.2%}",
            height=f"{bar.weight / tallest:.1%}",
        )
        for place, bar in enumerate(chart.bars)
    ]


def _described(chart: Histogram) -> str:
    return f"{chart.title}: {', '.join(bar.figure for bar in chart.bars)}"
