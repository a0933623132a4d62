"""A module for each format that pyharm reads or writes, and the page, tables and plots."""
