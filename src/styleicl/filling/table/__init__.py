"""All that filling knows of rows and files: columns, guesses, the job, writing and the result."""
