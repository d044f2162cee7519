"""What the headings of a page say about the names beneath them."""

import re
from enum import IntEnum

from worldfleet.harvest.prose.lexicon import INPUTS_LABEL
from worldfleet.harvest.prose.outline import Block

TOOLS_HEADING = re.compile(
    r"\btools?\s*(?:$|[(:&,/]|and\b|list|reference|overview|available|provided|documentation|details|desc"
    r"|catalog|api)|^\W*tools\b|工具(?:列表|说明)?$|ツール",
    re.I,
)
NOT_TOOLS = re.compile(
    r"\b(?:prompts?|resources?|scopes|toolsets?|packages|variables|flags|changelog|roadmap|todo|planned"
    r"|future|release notes|cli|command.line|scripts|dependencies)\b",
    re.I,
)
_OFFERED = re.compile(
    r"(?:(?:available|supported|exposed|mcp) )+(?:commands|functions|actions|operations|endpoints|methods)$",
    re.I,
)
_OTHER_TOOLS = re.compile(
    r"\b(?:dev|developer|development|debugging|build|related|similar|cli|using|adding|specifying)\b", re.I
)
_ABSENT = re.compile(r"\b(?:removed|planned|upcoming|future)\b", re.I)
_ASIDE = re.compile(
    r"\b(?:config\w*|settings|options|install\w*|setup|environment|develop\w*|troubleshoot\w*|contribut\w*"
    r"|permissions|authenticat\w*|licen[cs]e|prerequisites|requirements|build\w*|test\w*|architecture"
    r"|structure|debug\w*|errors?|workflows?|examples?|types|events|schema|status\w*|migrat\w*|changes"
    r"|limit\w*|notes|conventions|formats?|fields|values|filters|syntax|pagination)\b",
    re.I,
)
_GROUP = re.compile(r"\b(?:management|operations|actions)\W*$", re.I)


class Zone(IntEnum):
    """How strongly the headings above a name say that it is a tool."""

    NEVER = 0
    ASIDE = 1
    """Set-up and the like: only a name with a verb and parameters counts."""
    PLAIN = 2
    """Names with verbs count, if the page has no section of tools."""
    NEAR = 3
    """Somewhere within a section of tools: names with verbs count."""
    TOOLS = 4


def zone_under(block: Block, outer: Zone) -> Zone:
    """The zone beneath a heading, or beneath a line that introduces a list."""
    text = re.sub(r"^[\W\d]+|[^\w)]+$", "", block.plain)
    is_heading = block.kind == "section" or len(text.split()) <= 4
    if block.level == 1 and len(text.split()) > 2:
        return Zone.TOOLS if re.search(r"tools? (?:reference|list)$", text, re.I) else outer
    if TOOLS_HEADING.search(text) and (is_heading or block.plain.endswith(":")):
        if _ABSENT.search(text):
            return Zone.NEVER
        if _OTHER_TOOLS.search(text) and outer < Zone.NEAR:
            return min(outer, Zone.ASIDE)
        revives = block.kind == "section" or outer >= Zone.PLAIN
        return Zone.TOOLS if revives else outer
    if _OFFERED.match(text) and outer > Zone.NEVER and (outer > Zone.ASIDE or "MCP" in text):
        return max(outer, Zone.NEAR)
    if is_heading and outer >= Zone.NEAR and _GROUP.search(text):
        return outer
    if NOT_TOOLS.search(text if is_heading else " ".join(text.split()[-3:])):
        return Zone.NEVER
    if is_heading and (_ASIDE.search(text) or INPUTS_LABEL.match(text)):
        return Zone.NEAR if outer >= Zone.NEAR and not INPUTS_LABEL.search(text) else min(outer, Zone.ASIDE)
    return outer
