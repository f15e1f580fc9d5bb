"""Files: saved variables, tables, open files, images, folders and the system."""
