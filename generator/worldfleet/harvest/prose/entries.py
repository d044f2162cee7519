"""What a page says under one tool's name: its description and its parameters."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from worldfleet.formats.spec import Schema
from worldfleet.harvest.parsing import embedded
from worldfleet.harvest.prose import code
from worldfleet.harvest.prose.lexicon import INPUTS_LABEL, NO_INPUTS, OUTPUTS_LABEL, SEPARATORS
from worldfleet.harvest.prose.outline import Block, unmarked
from worldfleet.harvest.prose.parameters import Parameter, described, read_parameter, with_default
from worldfleet.runtime.seeding.words import slug

_ABOUT_LABEL = re.compile(r"(?:description|purpose|summary|功能|描述)\s*[:\uff1a]\s*", re.I)
_ASIDE = re.compile(
    r"\W*(?:examples?|usage|sample|notes?|features|tool|name|(?:\w+ ){0,2}scopes?)\b[\w ]{0,12}(:|$)", re.I
)
_COLUMNS = {
    "type": r"type|类型",
    "required": r"required|mandatory|req\b|必",
    "optional": r"optional",
    "default": r"default|默认",
    "values": r"values|options|enum|choices",
    "about": r"desc|meaning|notes|details|purpose|说明|描述",
}
_YES = re.compile(r"\W*(?:yes|y|true|required|是)\W*|[✓✔✅☑*]\ufe0f?|x", re.I)
_LONGEST_DESCRIPTION = 1000


@dataclass
class Entry:
    name: str
    description: str = ""
    parameters: list[Parameter] = field(default_factory=list)
    announced: bool = False
    """The page says what the parameters are, though there may be none."""
    schema: Schema | None = None
    """Where the page gives a JSON Schema."""
    example: list[Parameter] = field(default_factory=list)
    annotations: dict[str, Any] = field(default_factory=dict)
    repairs: list[str] = field(default_factory=list)

    @property
    def documented(self) -> bool:
        return self.announced or bool(self.parameters or self.schema)

    def absorb(self, other: "Entry") -> None:
        """Take what another mention of the tool adds."""
        if len(other.parameters) > len(self.parameters):
            self.parameters, self.description = other.parameters, other.description or self.description
        self.description = self.description or other.description
        self.announced |= other.announced
        self.schema = self.schema or other.schema
        self.example += other.example
        self.annotations |= other.annotations


def read_entry(name: str, rest: str, body: Sequence[Block]) -> Entry:
    """`rest` is what follows the name on its line."""
    entry = Entry(name)
    if rest.startswith("(") and not re.match(
        r"\((?:new|beta|deprecated|optional|experimental)\)", rest, re.I
    ):
        inner = code.enclosed(rest)
        entry.parameters, entry.announced = code.arguments(inner), True
        rest = re.sub(r"^[*`]*\s*(?:->|=>)\s*\S+", "", rest[len(inner) + 2 :])
    signature, entry.parameters = entry.parameters, []
    # As a section, the rest of the line is never taken for a parameter.
    lines = list(_read(entry, [Block("section", rest.lstrip(SEPARATORS + "*")), *body]))
    entry.description = "\n".join(filter(None, lines))[:_LONGEST_DESCRIPTION]
    entry.parameters = _combined(entry.parameters, signature)
    return entry


def inline_parameters(text: str, need: bool | None = None) -> list[Parameter]:
    """Parameters in a row: "`title` (string), `body`", or "title, due date"."""
    if NO_INPUTS.match(text):
        return []
    marked = "`" in text
    cut = r"(?:[,;\n]|\band\b)\s*(?=[*`])|\n" if marked else r"[,;\n]"
    found = []
    for piece in re.split(rf"(?:{cut})(?![^()]*\))", text):
        piece = piece.strip(" .-•")
        if spoken := re.fullmatch(r"([a-z]+(?: [a-z]+){1,2})( \(.*\))?", piece):
            piece = slug(spoken[1], "_") + (spoken[2] or "")
        if label := INPUTS_LABEL.match(piece):
            need, piece = _need(label, need), piece[label.end() :]
        if one := read_parameter(piece, announced=True):
            one.required = need if one.required is None else one.required
            found.append(one)
    return found


def column(header: Sequence[str], pattern: str) -> int | None:
    return next((i for i, cell in enumerate(header) if re.search(pattern, cell, re.I)), None)


def _read(entry: Entry, blocks: Sequence[Block]) -> Iterator[str]:
    """Fill `entry` from its blocks, and give the lines that describe it."""
    announced = False
    for block in blocks:
        if block.kind == "code":
            _read_code(entry, block.text)
        elif block.kind == "table":
            entry.parameters += _table(block.rows)
        elif entry.parameters and entry.announced and not announced and _is_remark(entry, block):
            yield block.plain
        elif _is_parameter(block) and (one := _parameter(block, announced=announced)):
            entry.parameters.append(one)
        elif NO_INPUTS.match(block.plain):
            entry.announced = True
        elif label := INPUTS_LABEL.match(block.text):
            entry.announced, announced = True, not block.children
            for shown in (child.text for child in block.children if child.kind == "code"):
                _read_code(entry, shown, announced=True)
            entry.parameters += _labelled(block, block.text[label.end() :], _need(label, None))
        elif OUTPUTS_LABEL.match(block.plain):
            announced = False
            if re.match(r"\w+ \w", block.plain) and not block.children:
                yield block.plain
        elif about := _ABOUT_LABEL.match(block.plain + ":"):
            yield block.plain[about.end() :] or " ".join(child.plain for child in block.children)
        elif _ASIDE.match(block.plain):
            for part in block.walk():
                if part.kind == "code" and not re.search("response|output|result", block.plain, re.I):
                    _read_code(entry, part.text)
        elif block.kind != "section" and (one := _parameter(block, announced=announced)):
            entry.parameters.append(one)
        else:
            inline = re.search(
                r"[.;]\s+\(?(?:parameters|params|arguments|args|inputs?):\s*", block.text, re.I
            )
            if inline:
                entry.parameters += inline_parameters(block.text[inline.end() :])
            yield unmarked(block.text[: inline.start() + 1] if inline else block.text)
            yield from _read(entry, block.children)


def _is_remark(entry: Entry, block: Block) -> bool:
    """Whether an item, after the parameters were given, is about something else, such as their values."""
    one = read_parameter(block.text, announced=False)
    return bool(one and one.required is None and one.name not in {known.name for known in entry.parameters})


def _is_parameter(block: Block) -> bool:
    """`options`, `output` and `description` may be parameters, and no labels."""
    return block.kind != "section" and bool(re.match(r"\**`[a-z]|\**[a-z]+\** \(", block.text))


def _need(label: re.Match[str], otherwise: bool | None) -> bool | None:
    word = (label["need"] or label["alone"] or label["after"] or "").lower()
    return {"required": True, "optional": False, "all optional": False}.get(word, otherwise)


def _labelled(label: Block, inline: str, need: bool | None) -> list[Parameter]:
    found = inline_parameters(inline, need)
    if len(found) == 1:
        found[0].parts = _parts(found[0], label.children)
        if found[0].parts:
            return found
    return found + _listed(label.children, need)


def _listed(blocks: Sequence[Block], need: bool | None, *, announced: bool = True) -> list[Parameter]:
    found: list[Parameter] = []
    for place, block in enumerate(blocks, 1):
        if block.kind == "table":
            found += _table(block.rows)
        elif block.kind == "code" or (NO_INPUTS.match(block.plain) and not _is_parameter(block)):
            continue
        elif (label := INPUTS_LABEL.match(block.text)) and not _is_parameter(block):
            inner = _need(label, need)
            found += inline_parameters(block.text[label.end() :], inner) + _listed(block.children, inner)
        elif one := _parameter(block, announced=announced):
            found.append(one)
            if (
                block.plain.endswith("containing:") and not block.children
            ):  # its fields are indented too little
                one.parts = _listed(blocks[place:], None)
                break
        elif not OUTPUTS_LABEL.match(block.plain):
            grouped = _listed(block.children, need, announced=announced)
            if re.match(r"(?:for|if|when)\b", block.plain, re.I):
                grouped = [Parameter(one.name, one.schema, False, one.parts) for one in grouped]
            found += grouped
    for one in found:
        one.required = need if one.required is None else one.required
    return found


def _parameter(block: Block, *, announced: bool) -> Parameter | None:
    """A long description may run on through a list, and have the type at its very end."""
    lines = [part.text for part in block.walk() if part.kind in ("item", "text")]
    runs_on = len(lines) > 1 and re.search(r"\n\([^()]*\)$", "\n" + lines[-1])
    prose = [block.text, *(child.text for child in block.children if child.kind == "text")]
    if not (one := read_parameter("\n".join(lines if runs_on else prose), announced=announced)):
        return None
    one.parts = _parts(one, block.children)
    items = [part.text for part in block.walk() if part.kind == "item" and part is not block]
    values = [re.match(r"""[`'"]+([\w-]+)[`'"]+(?:$|\s*[:(-])|([a-z_]+) - """, text) for text in items]
    if len(values) > 1 and all(values) and not one.parts and one.schema.get("type") == "string":
        one.schema["enum"] = list(dict.fromkeys(value[1] or value[2] for value in values if value))
    return one


def _parts(holder: Parameter, blocks: Sequence[Block]) -> list[Parameter]:
    kind = holder.schema.get("items", holder.schema).get("type")
    parts = _listed(blocks, None, announced=False) if kind in (None, "object") else []
    return parts if holder.schema.get("type") or any("type" in one.schema for one in parts) else []


def _table(rows: list[list[str]]) -> list[Parameter]:
    header = [unmarked(cell) for cell in rows[0]]
    if not re.search(r"param|arg|name|field|input|option|propert|key|参数|名", header[0], re.I):
        return []
    places = {role: column(["", *header[1:]], pattern) for role, pattern in _COLUMNS.items()}
    found = []
    for row in rows[1:]:
        cell = {role: row[i] for role, i in places.items() if i is not None and i < len(row)}
        if not (lead := re.match(r"([A-Za-z_$][\w.$\[\]-]*)(\??)(\s*\*|\s*\(.*\))?$", unmarked(row[0]))):
            continue
        notes = [cell.get("type", ""), (lead[3] or "").replace("*", "required"), lead[2] and "optional"]
        if "values" in cell:
            notes.append(f"one of: {cell['values']}")
        one = described(lead[1], ", ".join(notes), cell.get("about", ""))
        if "required" in cell or "optional" in cell:
            said = unmarked(cell.get("required", cell.get("optional", "")))
            one.required = bool(_YES.fullmatch(said)) == ("required" in cell or said.lower() == "required")
        if re.search(r"\w", default := cell.get("default", "")) and not NO_INPUTS.match(default):
            if unmarked(default).lower() == "required":
                one.required = True
            else:
                with_default(one.schema, default, loosely=" " in default)
                one.required = one.required or False
        found.append(one)
    return found


def _read_code(entry: Entry, text: str, *, announced: bool = False) -> None:
    text = re.sub(r"\A(?:\s*//.*\n)+", "", text).strip()
    if code.is_schema(value := embedded(text)):
        entry.schema = value
    elif whole := code.definitions(text):
        entry.schema = whole[0]["inputSchema"]
    elif called := list(code.calls(text)):
        for given in (given for name, given in called if name == entry.name):
            if all(one.required is not None for one in given):  # it shows types, and no values
                entry.parameters, entry.announced = _combined(entry.parameters, given), True
            else:
                entry.example += given
    elif named := [given for name, given, _ in code.signatures(text) if name == entry.name]:
        if all(one.required is not None and "default" not in one.schema for one in named[0][:1]):
            entry.parameters, entry.announced = _combined(entry.parameters, named[0]), True
        else:
            entry.example += [Parameter(one.name, _without_default(one.schema)) for one in named[0]]
    elif opening := re.match(r"(?:(?:export )?(?:interface|type) \w+\s*=?\s*)?(?=\{)", text):
        given = code.fields(code.enclosed(text[opening.end() :]), declared=False)
        if announced or any(one.required is not None for one in given):
            entry.parameters = _combined(entry.parameters, given)
        elif not entry.example:
            entry.example = given


def _without_default(schema: Schema) -> Schema:
    return {key: value for key, value in schema.items() if key != "default"}


def _combined(spoken: list[Parameter], coded: list[Parameter]) -> list[Parameter]:
    """Words describe parameters better; a signature adds what they leave out."""
    merged = {one.name: one for one in coded}
    for one in reversed(spoken):
        known = merged.get(one.name, one)
        required = known.required if one.required is None else one.required
        merged[one.name] = Parameter(one.name, known.schema | one.schema, required, one.parts or known.parts)
    return [merged[name] for name in dict.fromkeys(one.name for one in [*coded, *spoken])]
