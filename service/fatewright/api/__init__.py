"""The service's edge: REST, GraphQL, live events, errors and limits. It names no game system."""
