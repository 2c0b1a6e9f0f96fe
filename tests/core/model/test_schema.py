from pydantic import BaseModel, Field, JsonValue

from tallyloom.core.model.schema import wire_schema
from tallyloom.report.draft import Draft


def test_every_member_of_a_union_must_give_its_tag_first():
    sent = wire_schema(Draft)
    members = [sent["$defs"][m["$ref"].split("/")[-1]] for m in sent["properties"]["sections"]["items"]["anyOf"]]
    assert len(members) >= 8
    assert {(next(iter(member["properties"])), member["required"][0]) for member in members} == {("type", "type")}


def test_what_a_grammar_cannot_hold_is_left_out_but_fields_with_those_names_stay():
    class Listing(BaseModel):
        title: str = Field("", max_length=5_000)
        pattern: str = Field(pattern=r"^\d+$")
        default: str = Field(pattern="^[a-z]+$", max_length=8)
        extras: dict = {}

    assert wire_schema(Listing)["properties"] == {
        "title": {"type": "string"},
        "pattern": {"type": "string"},
        "default": {"type": "string", "pattern": "^[a-z]+$", "maxLength": 8},
        "extras": {"type": "object", "additionalProperties": True},
    }


def test_a_class_may_describe_itself():
    own = {"type": "object", "properties": {"tool": {"enum": ["totals"]}}, "required": ["tool"]}

    class Narrowed(BaseModel):
        tool: str

        @classmethod
        def model_json_schema(cls):
            return own

    assert wire_schema(Narrowed) == own


def test_free_arguments_are_not_sent_as_an_empty_schema():
    class Call(BaseModel):
        args: dict[str, JsonValue]

    assert wire_schema(Call)["properties"]["args"] == {"type": "object", "additionalProperties": True}
