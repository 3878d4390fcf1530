# Tasks that other people wrote. Name them with --tasks and --test-tasks.
preset: standard
model: HuggingFaceTB/SmolLM2-360M
dtype: int8
max_steps: 72
queries_per_prefix: 2
eval_steps: 72
save_steps: 24
gradient_accumulation_steps: 3
validation_targets: 18
queries_per_task: 3
# Whole sentences with a symbol at every token would take most of the time.
token_unit: word
max_new_tokens: 24
