"""The ward editor. `draft`, `handles` and `folder` hold what it knows and need no screen; `scene` puts it on one."""
