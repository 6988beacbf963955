"""The pages: the table, the reference and the GraphQL explorer. They use only the public API."""
