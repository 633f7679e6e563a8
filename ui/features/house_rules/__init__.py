"""House rules: quick effects, the condition editor, packs and the campaign's switches."""
