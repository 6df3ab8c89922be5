"""The TypeScript types and the API reference, generated from the marshmallow schemas."""
