"""A quick pass over a workbook's XML, to measure it before a library builds anything from it."""

from typing import NoReturn
from xml.parsers import expat


def new_parser() -> expat.XMLParserType:
    """Names keep their prefixes. No workbook declares entities, which could swell unmeasured."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.EntityDeclHandler = _refuse_entity
    return parser


def _refuse_entity(*_declaration: object) -> NoReturn:
    raise ValueError("an entity is declared")
