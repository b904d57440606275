"""Full-screen pictures of the story's great moments.
They borrow the portraits' heads, so that people stay recognisable."""
