# The paper's protocol with 1,500 tasks, for one pass over their 15,000 samples.
preset: paper
train_tasks: 1500
max_steps: 469
learning_rate: 1.0e-4
queries_per_prefix: 3
eval_steps: 469
save_steps: 120
validation_targets: 48
max_tasks: 86
queries_per_task: 5
