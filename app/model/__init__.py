"""The stored records: characters, items, effects, conditions and campaigns."""
