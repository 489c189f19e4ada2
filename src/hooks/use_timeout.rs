use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// Calls back once the delay, in milliseconds, has passed. The wait starts again whenever `moment` or the
/// delay changes, and there is none without a delay.
#[hook]
pub fn use_timeout<T>(moment: T, delay: Option<u32>, then: Callback<()>)
where
    T: PartialEq + 'static,
{
    use_effect_with((moment, delay), move |&(_, delay)| {
        let timer = delay.map(|millis| Timeout::new(millis, move || then.emit(())));
        || drop(timer)
    });
}
