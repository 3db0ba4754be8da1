export const THREADS = { least: 1, most: 1024 } as const;

/** In megabytes, for each thread. A kernel cannot address more than 4 GB. */
export const MEMORY = { least: 64, most: 4096, usual: 512 } as const;

export const MEGABYTE = 2 ** 20;
