"""The English set: tables in `tables/`, and one module of relations for each subject."""
