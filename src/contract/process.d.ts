// The app's bundler replaces `process.env.NODE_ENV`, and so drops what is only for development.
declare const process: { readonly env: { readonly NODE_ENV?: string } };
