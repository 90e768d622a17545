// The skies and block styles that medals and lessons earn.

export { RewardChoices } from './choices.jsx';
export { NewRewards } from './new-rewards.jsx';
