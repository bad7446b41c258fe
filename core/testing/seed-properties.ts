import fc from 'fast-check';

// A fixed seed keeps the suite free of flakes. Set PROPERTY_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 20260101) });
