# The paper's language, on the smallest model here that can do such tasks untuned.
preset: standard
model: HuggingFaceTB/SmolLM2-1.7B
tasks: builtin:ja
dtype: int8
max_steps: 72
queries_per_prefix: 2
gradient_accumulation_steps: 3
eval_steps: 72
save_steps: 24
validation_targets: 18
max_tasks: 25
queries_per_task: 5
