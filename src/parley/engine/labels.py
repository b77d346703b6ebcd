"""Calls fields and their values what a page calls them, for the messages that it shows."""

from msgspec import inspect


def label(title: str) -> str:
    return f"\u201c{title}\u201d"


def name_label(name: str) -> str:
    """Spells a name that has no title, such as `events.tax_rebate.cost`, as the options form does."""
    return label(name[:100].replace(".", " \u203a ").replace("_", " "))


def field_label(name: str, kind: inspect.Type) -> str:
    title = (kind.extra_json_schema or {}).get("title") if isinstance(kind, inspect.Metadata) else None
    return label(title) if title else name_label(name)


def _range(low: float | None, high: float | None) -> str:
    if low is None:
        return "" if high is None else f" up to {high}"
    return f" from {low} up" if high is None else f" from {low} to {high}"


def takes(kind: inspect.Type) -> str:
    """Says what may be typed for a value of that type."""
    match kind:
        case inspect.Metadata():
            return takes(kind.type)
        case inspect.UnionType():
            typed = (each for each in kind.types if not isinstance(each, inspect.NoneType))
            return ", or ".join(dict.fromkeys(map(takes, typed)))
        case inspect.IntType():
            return f"a whole number{_range(kind.ge, kind.le)}"
        case inspect.FloatType():
            return f"a number{_range(kind.ge, kind.le)}"
        case inspect.StrType():
            return f"text of up to {kind.max_length} characters" if kind.max_length else "text"
        case inspect.CollectionType():
            count = kind.max_length if kind.min_length == kind.max_length else None
            most = count or (kind.max_length and f"up to {kind.max_length}")
            return f"a list{f' of {most}' if most else ''}, each {takes(kind.item_type)}"
        case inspect.DictType():
            return f"{takes(kind.value_type)} in each box"
    return "one of the choices that are offered"
