"""GraphQL: the Strawberry schema, the limits on documents, and its two transports."""
