"""The database: schema, queries, leases and packed traces. Private to lab2048."""
