//! The browser's own normalisation and collation, which cost no download.

use js_sys::{Array, JsString, Object};

use crate::model::store::pupil_name::Spelling;

pub const SPELLING: Spelling = Spelling {
    normalise: |text| JsString::from(text).normalize("NFKC").into(),
    compare: |one, other, language| {
        JsString::from(one).locale_compare(other, &Array::of1(&language.code.into()), &Object::new()).cmp(&0)
    },
};
