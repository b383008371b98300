fn main() {
    // The embedding macros notice changed files, but not added ones.
    println!("cargo::rerun-if-changed=migrations");
    // Messages are checked when the code that names them is compiled.
    println!("cargo::rerun-if-changed=locales");
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=static");
    }
}
