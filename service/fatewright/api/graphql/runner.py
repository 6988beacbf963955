"""Runs queries and mutations, whether they came over HTTP or a WebSocket."""

from typing import Any

from graphql import (
    ExecutionResult,
    GraphQLError,
    GraphQLIncludeDirective,
    GraphQLSchema,
    GraphQLSkipDirective,
    OperationDefinitionNode,
    OperationType,
    get_directive_values,
    get_variable_values,
)

from fatewright.api.endpoints import Api
from fatewright.api.graphql.documents import Document
from fatewright.api.graphql.plans import Plan
from fatewright.api.graphql.schema import Context, graphql_endpoints, resolve

# Each way in which a document's directives fall has a plan of its own.
_PLANS_PER_DOCUMENT = 8


def _is_skipped(node: Any, values: Any) -> bool:
    skip = get_directive_values(GraphQLSkipDirective, node, values)
    include = get_directive_values(GraphQLIncludeDirective, node, values)
    return bool((skip and skip["if"]) or (include and not include["if"]))


class Runner:
    def __init__(self, api: Api, schema: GraphQLSchema) -> None:
        self._schema = schema
        # A calculation and a command may share a name.
        self._endpoints = {(e.changes, e.name): e for e in graphql_endpoints(api)}
        families = (api.replies.event, api.replies.effect)
        self._kinds = {f.name: {kind: record.name for kind, record in f.kinds.items()} for f in families}

    async def run(
        self,
        document: Document,
        operation: OperationDefinitionNode,
        variables: dict[str, Any],
        context: Context,
    ) -> ExecutionResult:
        """Without `data` if nothing was run."""
        values = get_variable_values(self._schema, operation.variable_definitions or (), variables, 20)
        if isinstance(values, list):
            return ExecutionResult(None, values)
        try:
            skipped = frozenset(id(n) for n in document.conditional[id(operation)] if _is_skipped(n, values))
        except GraphQLError as error:
            return ExecutionResult(None, [error])
        if (plan := document.plans.get((id(operation), skipped))) is None:
            plan = Plan(self._schema, self._kinds, document.node, operation, skipped)
            if len(document.plans) < _PLANS_PER_DOCUMENT:
                document.plans[id(operation), skipped] = plan
        changes = operation.operation is OperationType.MUTATION
        return await plan.run(
            variables, values, lambda field, given: resolve(self._endpoints[changes, field], context, given)
        )
