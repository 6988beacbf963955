"""Answers `__schema` and `__type`, which a short document can make arbitrarily large."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from graphql import (
    DocumentNode,
    ExecutionResult,
    FieldNode,
    FragmentDefinitionNode,
    GraphQLError,
    GraphQLSchema,
    OperationDefinitionNode,
    SelectionSetNode,
    execute_sync,
)

FIELDS = ("__schema", "__type")
# The usual introspection query needs about 15 for each field of the schema.
ANSWERS_PER_FIELD = 50


class _Spent(BaseException):
    """Not an `Exception`, which graphql-core would note against one field before going on."""


def introspect(
    schema: GraphQLSchema,
    operation: OperationDefinitionNode,
    nodes: Iterable[FieldNode],
    fragments: Iterable[FragmentDefinitionNode],
    variables: dict[str, Any],
) -> ExecutionResult:
    """Run these root fields of an operation, and none of its others."""
    room = ANSWERS_PER_FIELD * sum(len(getattr(type, "fields", ())) for type in schema.type_map.values())

    def counted(resolve: Callable[..., Any], source: Any, info: Any, **arguments: Any) -> Any:
        nonlocal room
        if (room := room - 1) < 0:
            raise _Spent
        return resolve(source, info, **arguments)

    part = replace(operation, selection_set=SelectionSetNode(selections=tuple(nodes)))
    document = DocumentNode(definitions=(part, *fragments))
    try:
        return execute_sync(schema, document, variable_values=variables, middleware=[counted])
    except _Spent:
        detail = "This asks for several times the whole schema."
        return ExecutionResult(None, [GraphQLError(detail, extensions={"code": "QUERY_TOO_COMPLEX"})])
