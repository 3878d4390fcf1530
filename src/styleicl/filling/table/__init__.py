"""All that filling knows of rows and files: the columns, the guesses, the job, writing and the result."""
